// The package names a declaration file that it does not ship. Its API is that of its one dependency.
declare module "onnxruntime-node" {
  export * from "onnxruntime-common";
}
