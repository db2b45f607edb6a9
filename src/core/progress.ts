/** How far a long task has got. `task` is a short phrase for a person, and is the same in every report on one task. */
export interface Progress {
  task: string;
  done: number;
  total: number;
  unit: "bytes" | "steps" | "documents";
}

export type OnProgress = (progress: Progress) => void;
