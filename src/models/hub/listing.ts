export interface RemoteFile {
  /** The path within the repository. */
  name: string;
  size: number;
  /** In hex: SHA-256, or git's SHA-1 of the blob. A mirror may give neither, which leaves only the size to check. */
  checksum?: string;
}

/** The files that a checkpoint needs, all from one commit. */
export interface Listing {
  commit: string;
  files: RemoteFile[];
}
