import { MODEL_ROLES, Models } from "../models/models.js";

/** Downloads and compiles each model once, before suites that run side by side would each do it. */
export async function setup() {
  const models = new Models({ onProgress: ({ task, done, total }) => done >= total && console.log(`${task}: done`) });
  for (const role of MODEL_ROLES) await models.get(role);
}
