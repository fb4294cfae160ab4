// The table's own `app`, as the parts for friends use it.
import type { Manner } from "../shared/line.ts";
import { button as tableButton } from "../table/parts.js";
import type { Form, PlayState, ScreenState } from "../table/protocol.ts";
import type { Agreement, Friends, RoomMessage } from "./protocol.ts";

type Intent =
  | RoomMessage
  | { do: "next" | "again" | "skip" | "review" | "setup" | "table" }
  | { do: "replay"; step: number };

export interface App {
  root: HTMLElement;
  state: Omit<ScreenState, "table"> & { table: PlayState; friends: Friends };
  panel: string | null;
  /** Drafts, which stay in this view while they are typed. */
  form: Form | null;
  changed: Record<string, string | boolean>;
  /** What has been chosen and sent, until the server has answered. */
  unanswered?: { aids?: Agreement["aid"][]; bots?: string[] } | null;
  name?: string;
  copied?: boolean;
  send(message: Intent, manner?: Manner): void;
  open(panel: string | null): void;
  draw(): void;
}

export const button = tableButton as (
  app: App,
  label: string,
  action: Intent | (() => void),
  attributes?: Record<string, unknown>,
) => unknown;

/** For a choice that is sent whole, so that the latest is the only one that matters. */
export const LATEST: Manner = { aside: true, repeats: true };

export function isHost(app: App) {
  return app.state.friends.me === 0;
}
