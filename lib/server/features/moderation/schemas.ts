import { z } from "zod";
import { ADMIN_ACTIONS } from "@/lib/protocol/admin-actions";
import * as answers from "@/lib/protocol/answers";
import { label, wholeNumber } from "@/lib/protocol/text";
import {
  LONGEST_REASON,
  REPORT_TOPICS,
  type RecordedAction,
  type Report,
  type Subject,
} from "./protocol";

/** People paste reasons of several lines. */
export const reason = z
  .string()
  .transform((text) => text.replace(/\s+/g, " "))
  .pipe(label(1, LONGEST_REASON));

export const messagePlace = z.object({
  room: z.enum(["players", "spectators"]),
  number: wholeNumber({ min: 1, max: 1_000_000_000 }),
});

export const subject: z.ZodType<Subject> = answers.identity.extend({
  isAdmin: z.boolean(),
  banReason: z.string().nullable(),
  mutedUntil: answers.time.nullable(),
  joinedAt: answers.time,
  owner: z.string().nullable(),
  reports: z.int(),
});

export const report: z.ZodType<Report> = z.object({
  id: z.string(),
  about: z.enum(REPORT_TOPICS),
  reason: z.string(),
  reporter: answers.identity,
  subject,
  evidence: z.object({
    name: z.string(),
    gameId: z.string().nullable(),
    shipNames: z.array(z.string()),
    messages: z.array(
      answers.identity.extend({
        ...messagePlace.shape,
        text: z.string(),
        phrase: z.string().optional(),
        removed: z.boolean().optional(),
        sentAt: answers.time,
      }),
    ),
    reported: messagePlace.nullable(),
  }),
  isGameListed: z.boolean(),
  createdAt: answers.time,
  closedAt: answers.time.nullable(),
});

export const recordedAction: z.ZodType<RecordedAction> = z.object({
  id: z.string(),
  admin: answers.identity,
  action: z.enum(ADMIN_ACTIONS),
  target: z.string(),
  detail: z.string(),
  doneAt: answers.time,
});
