export { createDocuments as createProps } from "./in-client.ts";
