/** A model on this machine. All but `name` and `fingerprint` are paths of files. */
export interface Checkpoint {
  /** As the user gave it. */
  name: string;
  /** Identifies the content, on any machine: the commit of a hub model, or a hash of a folder's files. In hex. */
  fingerprint: string;
  config: string;
  weights: string;
  tokenizer: string;
  /** How a sentence embedder pools its tokens. */
  pooling?: string;
}

/** A folder that holds the files which `checkpointFiles` chose. */
export interface Snapshot {
  folder: string;
  names: string[];
  fingerprint: string;
}
