export const GROUP_NAME_LENGTH = 40;
export const MOST_MEMBERS = 200;
export const ROLES = ["leader", "member"] as const;
export const PERIODS = ["month", "season", "all"] as const;
export type Period = (typeof PERIODS)[number];

/** In a group's table a win is one point. These are for first, second and third in one of its tournaments. */
export const MEDAL_POINTS = [3, 2, 1] as const;

export function groupPath({ id }: { readonly id: string }): string {
  return `/groups/${id}`;
}
