import { EnvHttpProxyAgent, fetch, Pool, type Response } from "undici";
import { AdduceError, messageOf } from "../../core/errors.js";
import { cachePath } from "../cache-folder.js";
import { hubSettings } from "./hub-settings.js";
import { TransientFailure } from "./with-retries.js";

const CONNECT_TIMEOUT_MS = 5000;
const DROPPED_CONNECTION_CODES = ["ECONNRESET", "EPIPE", "UND_ERR_SOCKET"];

/** Requests for one repository's files, with every failure put into words that a user can act on. */
export class HubClient {
  readonly #settings = hubSettings();
  readonly #origin = new URL(this.#settings.endpoint).origin;
  readonly #dispatcher: EnvHttpProxyAgent;
  #hasAnswered = false;

  constructor(readonly repository: string) {
    const { offline, stallMs } = this.#settings;
    if (offline) throw this.#unreachable("HF_HUB_OFFLINE is set");
    try {
      this.#dispatcher = new EnvHttpProxyAgent({
        connectTimeout: CONNECT_TIMEOUT_MS,
        headersTimeout: stallMs,
        bodyTimeout: stallMs,
        // The limits above do not reach the connection to a proxy.
        proxyTls: { timeout: CONNECT_TIMEOUT_MS },
        clientFactory: (proxy, options) => new Pool(proxy, { ...options, headersTimeout: stallMs }),
      });
    } catch {
      // The cause is left out, because it quotes the address, which may hold a password.
      throw new AdduceError(
        "bad-usage",
        "HTTPS_PROXY or HTTP_PROXY is not an address such as http://proxy:8080. Correct it, or unset it.",
      );
    }
  }

  urlOf(revision: string, name: string): URL {
    const { endpoint } = this.#settings;
    return new URL(`${endpoint}/${this.repository}/resolve/${encodeURIComponent(revision)}/${name}`);
  }

  isHub(url: URL): boolean {
    return url.origin === this.#origin;
  }

  /** Redirects are not followed, because the hub describes a large file in the headers of its redirect. */
  head(url: URL): Promise<Response> {
    return this.#send(url, { method: "HEAD", redirect: "manual" });
  }

  /** `fetch` drops the token when a redirect leads to another origin. */
  get(url: URL, offset: number): Promise<Response> {
    return this.#send(url, {}, offset > 0 ? { range: `bytes=${offset}-` } : {});
  }

  /** Until the hub has answered once, only a dropped connection is retried, so that an offline machine fails quickly. */
  networkFailure(error: unknown): Error {
    let root = error;
    while (root instanceof Error && root.cause instanceof Error) root = root.cause;
    const code = (root as NodeJS.ErrnoException).code ?? "";
    const reason = messageOf(root).trim().split("\n")[0] || code;
    const final = this.#unreachable(`the connection to ${this.#origin} failed (${reason})`, error);
    const mayPass = this.#hasAnswered || DROPPED_CONNECTION_CODES.includes(code);
    return mayPass ? new TransientFailure(final) : final;
  }

  /** The error for an answer that is not the file. The hub says 401 of a missing repository too, to hide private ones. */
  refusal({ status, headers }: Response, revision: string, name: string): Error {
    const answer = `${this.#origin} answered ${status} for ${name} at revision ${revision}`;
    if (status === 408 || status === 429 || status >= 500) {
      const retryAfterMs = 1000 * (Number(headers.get("retry-after")) || 0);
      return new TransientFailure(this.failure(`${answer}. Try again later.`), retryAfterMs);
    }
    const access = this.#settings.token ? "check that HF_TOKEN grants access" : "set HF_TOKEN";
    return this.failure(
      `${answer}, and no local folder has that name. Check the name and revision; for a private or gated model, ${access}.`,
    );
  }

  failure(reason: string, cause?: unknown): AdduceError {
    const message = `Cannot download model ${this.repository}: ${reason}`;
    return new AdduceError("model-unavailable", message, { cause });
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }

  async #send(
    url: URL,
    init: { method?: "HEAD"; redirect?: "manual" },
    headers: Record<string, string> = {},
  ): Promise<Response> {
    const { token } = this.#settings;
    try {
      const response = await fetch(url, {
        ...init,
        dispatcher: this.#dispatcher,
        headers: {
          ...headers,
          // Sizes and ranges must count the file's own bytes.
          "accept-encoding": "identity",
          ...(token && this.isHub(url) ? { authorization: `Bearer ${token}` } : {}),
        },
      });
      this.#hasAnswered = true;
      return response;
    } catch (error) {
      throw this.networkFailure(error);
    }
  }

  #unreachable(reason: string, cause?: unknown): AdduceError {
    return this.failure(
      `it is not in the cache, and ${reason}. Run \`adduce download\` on a connected machine and copy its cache folder to ${cachePath()} (or set ADDUCE_CACHE to the copy), or name a local model folder.`,
      cause,
    );
  }
}
