import { AdduceError } from "../../core/errors.js";

const DEFAULT_STALL_SECONDS = 20;

export interface HubSettings {
  /** With no trailing slash. */
  endpoint: string;
  token: string | undefined;
  offline: boolean;
  /** How long a connection may stay silent. */
  stallMs: number;
}

/** Reads the variables that Hugging Face's own clients use. A bad value is not quoted, since it may hold a secret. */
export function hubSettings(): HubSettings {
  const { HF_ENDPOINT, HF_TOKEN, HF_HUB_OFFLINE, HF_HUB_DOWNLOAD_TIMEOUT } = process.env;
  const url = URL.parse(HF_ENDPOINT || "https://huggingface.co");
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new AdduceError(
      "bad-usage",
      "HF_ENDPOINT must be an http or https address with no user name or password. Correct it, and put any token in HF_TOKEN.",
    );
  }
  const token = HF_TOKEN?.trim() || undefined;
  if (token && /[^!-~]/.test(token)) {
    throw new AdduceError(
      "bad-usage",
      "HF_TOKEN holds a space or another character that no token has. Copy it again, or unset it.",
    );
  }
  const stallSeconds = Number(HF_HUB_DOWNLOAD_TIMEOUT || DEFAULT_STALL_SECONDS);
  if (!(Number.isFinite(stallSeconds) && stallSeconds > 0)) {
    throw new AdduceError(
      "bad-usage",
      "HF_HUB_DOWNLOAD_TIMEOUT must be a positive number of seconds. Correct it, or unset it.",
    );
  }
  return {
    endpoint: url.origin + url.pathname.replace(/\/+$/, ""),
    token,
    offline: /^(1|true|yes|on)$/i.test(HF_HUB_OFFLINE ?? ""),
    stallMs: Math.ceil(stallSeconds * 1000),
  };
}
