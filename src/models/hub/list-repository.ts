import { checkpointFiles, FILES } from "./checkpoint-files.js";
import type { HubClient } from "./hub-client.js";
import type { Listing, RemoteFile } from "./listing.js";
import { withRetries } from "./with-retries.js";

const MAX_REDIRECTS = 10;
const COMMIT = /^[0-9a-f]{40}$/;
const CHECKSUM_ETAG = /^(?:W\/)?"?([0-9a-f]{40}|[0-9a-f]{64})"?$/;

/** Resolves a revision to a commit and describes its files. It needs only HEAD requests, since mirrors often lack the hub's API. */
export async function listRepository(hub: HubClient, revision: string): Promise<Listing> {
  const config = await withRetries(() => describeFile(hub, revision, FILES.config));
  const commit = config?.commit ?? revision;
  if (!config || !COMMIT.test(commit)) {
    throw hub.failure(
      `the server named no commit for revision ${revision}. Check HF_ENDPOINT, or name one as ${hub.repository}@COMMIT.`,
    );
  }
  const found = new Map([[config.file.name, config.file]]);
  const names = await checkpointFiles(hub.repository, async (name) => {
    if (found.has(name)) return true;
    const description = await withRetries(() => describeFile(hub, commit, name));
    if (description) found.set(name, description.file);
    return description !== undefined;
  });
  return { commit, files: names.flatMap((name) => found.get(name) ?? []) };
}

/**
 * A large file redirects to a CDN, and the redirect's x-linked headers describe it. A small file or a renamed repository
 * redirects within the hub, and the last answer does. A CDN's own etag is not a checksum of the content.
 */
async function describeFile(
  hub: HubClient,
  revision: string,
  name: string,
): Promise<{ commit: string | undefined; file: RemoteFile } | undefined> {
  let url = hub.urlOf(revision, name);
  let commit: string | undefined;
  let etag: string | undefined;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const response = await hub.head(url);
    const header = (key: string) => response.headers.get(key) ?? undefined;
    // Without config.json, it is the repository or the revision that is missing.
    if (response.status === 404 && name !== FILES.config) return undefined;
    if (response.status >= 400) throw hub.refusal(response, revision, name);
    commit ??= header("x-repo-commit");
    etag ??= header("x-linked-etag") ?? (response.ok && hub.isHub(url) ? header("etag") : undefined);
    const size = header("x-linked-size") ?? (response.ok ? header("content-length") : undefined);
    if (size && /^\d+$/.test(size)) {
      const checksum = etag?.match(CHECKSUM_ETAG)?.[1];
      return { commit, file: { name, size: Number(size), checksum } };
    }
    const location = header("location");
    const next = location && URL.parse(location, url.href);
    if (!next) break;
    url = next;
  }
  throw hub.failure(`the server did not give the size of ${name}. Check HF_ENDPOINT and any proxy.`);
}
