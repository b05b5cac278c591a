import { z } from "zod";
import * as answers from "@/lib/protocol/answers";

const acquaintance = answers.identity.extend({
  online: z.boolean(),
  won: z.int().describe("Your wins against them"),
  lost: z.int(),
});

export const people = z.object({
  friends: answers.list(acquaintance),
  requests: answers.list(acquaintance).describe("Those who wait for your answer, the newest first"),
  asked: answers.list(acquaintance).describe("Those whose answer you wait for"),
  groupMates: answers.list(acquaintance).describe("Apart from friends"),
  recent: answers
    .list(acquaintance)
    .describe("Others whom you have played by an invite or a challenge, the latest first"),
});

export type Acquaintance = z.output<typeof acquaintance>;
export type People = z.output<typeof people>;

export const friendship = z.object({ friendship: z.enum(["none", "asked", "asks", "friends"]) });

/** How things stand with another player: the viewer has "asked" them, or the other "asks". */
export type Friendship = z.output<typeof friendship>["friendship"];
