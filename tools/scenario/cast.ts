export { documentsFor as castOf, itemNamesOf as catalogueOf, readPackItems as readLibrary } from "./documents.ts";
