import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { CHAT_LEVELS } from "@/lib/protocol/preferences";
import { MODES } from "@/lib/rules";
import { ROLES } from "./protocol";

const role = z.enum(ROLES);
const member = answers.identity.extend({ role, online: z.boolean() });

const playing = z.object({
  gameId: z.string().nullable().describe("Null unless you may watch it without its link"),
  players: answers.list(answers.identity),
  mode: z.enum(MODES),
});

export const groupView = z
  .object({
    id: z.string(),
    name: z.string(),
    code: z.string().optional().describe("Only for leaders"),
    chat: z.enum(CHAT_LEVELS).describe("The most chat in games between its members"),
    role: role.describe("Your own"),
    seasonStartedAt: answers.time.nullable(),
    members: answers.list(member),
    waiting: answers.list(answers.identity).describe("For leaders: those who wait for approval"),
    removed: answers
      .list(answers.identity)
      .describe("For leaders: children who were removed, and stay in their care"),
    playing: answers.list(playing),
  })
  .meta({ id: "Group" });

const groupInList = groupView.pick({ id: true, name: true, role: true }).extend({
  members: z.int(),
  waiting: z.int().describe("For leaders: how many wait for approval"),
});

export const ownGroups = z.object({
  groups: answers.list(groupInList),
  waitingFor: z.int().describe("How many groups have yet to approve you"),
});

export const card = z.object({
  name: z.string(),
  handle: z.string(),
  flag: z.int(),
  code: z.string().describe("Shown only this once"),
});

const standing = answers.identity.extend({
  rank: z.int().describe("Those with equal points share one"),
  games: z.int(),
  wins: z.int(),
  medals: z.int(),
  points: z.int(),
});
export const table = z.object({ standings: answers.list(standing) });

const memberProgress = answers.identity.extend({
  lessons: z.int().describe("How many are done"),
  puzzleRating: z.int().nullable(),
  games: z.int().describe("Finished games, against anyone"),
  quality: z
    .number()
    .nullable()
    .describe("The mean shot quality of their latest reviewed games, from 0 to 1"),
});
export const progress = z.object({
  members: answers.list(memberProgress),
  lessons: z.int().describe("How many there are"),
});

export type GroupView = z.output<typeof groupView>;
export type Member = z.output<typeof member>;
export type OwnGroups = z.output<typeof ownGroups>;
export type Card = z.output<typeof card>;
export type Table = z.output<typeof table>;
export type Progress = z.output<typeof progress>;
