import { maxBy } from "../../core/lists.js";
import { dot } from "../../core/numbers.js";
import type { Variable } from "../../core/schema.js";
import type { PassageSearch } from "../search/passage-search.js";
import { statementOf } from "../search/wording.js";

export type NearestValue = (vector: Float32Array) => { value: string; cosine: number };

/** A function that finds the value whose statement lies closest to an embedding. */
export async function nearestValue(search: PassageSearch, variable: Variable): Promise<NearestValue> {
  const statements = await search.embed(variable.values.map((choice) => statementOf(variable, choice)));
  return (vector) => {
    const cosines = variable.values.map(({ name }, index) => ({
      value: name,
      cosine: Math.max(0, dot(vector, statements[index]!.vector)),
    }));
    return maxBy(cosines, ({ cosine }) => cosine)!;
  };
}
