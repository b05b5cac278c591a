import { z } from "zod";
import { ADMIN_ACTIONS } from "@/lib/protocol/admin-actions";
import * as answers from "@/lib/protocol/answers";
import { label, wholeNumber } from "@/lib/protocol/text";
import { LONGEST_REASON, REPORT_TOPICS } from "./protocol";

/** People paste reasons of several lines. */
export const reason = z
  .string()
  .transform((text) => text.replace(/\s+/g, " "))
  .pipe(label(1, LONGEST_REASON));

export const messagePlace = z.object({
  room: z.enum(["players", "spectators", "team"]),
  number: wholeNumber({ min: 1, max: 1_000_000_000 }),
});

/** A player as an admin sees them. */
export const subject = answers.identity.extend({
  isAdmin: z.boolean(),
  mayMakeCards: z.boolean().describe("On a site for members"),
  banReason: z.string().nullable(),
  mutedUntil: answers.time.nullable(),
  joinedAt: answers.time,
  owner: z.string().nullable().describe("A bot's owner's handle"),
  reports: z.int(),
});

const quotedMessage = answers.identity.extend({
  ...messagePlace.shape,
  text: z.string(),
  phrase: z.string().optional(),
  removed: z.boolean().optional().describe("Set once an admin has removed it from its room"),
  sentAt: answers.time,
});

/** As things were when the report was made. It holds no ship's place. */
const evidence = z.object({
  name: z.string(),
  gameId: z.string().nullable(),
  shipNames: answers.list(z.string()),
  messages: answers.list(quotedMessage),
  reported: messagePlace.nullable(),
});

export const report = z.object({
  id: z.string(),
  about: z.enum(REPORT_TOPICS),
  reason: z.string(),
  reporter: answers.identity,
  subject,
  evidence,
  isGameListed: z.boolean(),
  createdAt: answers.time,
  closedAt: answers.time.nullable(),
});

export const recordedAction = z.object({
  id: z.string(),
  admin: answers.identity,
  action: z.enum(ADMIN_ACTIONS),
  target: z.string(),
  detail: z.string(),
  doneAt: answers.time,
});

export type MessagePlace = z.output<typeof messagePlace>;
export type QuotedMessage = z.output<typeof quotedMessage>;
export type Evidence = z.output<typeof evidence>;
export type Subject = z.output<typeof subject>;
export type Report = z.output<typeof report>;
export type RecordedAction = z.output<typeof recordedAction>;
