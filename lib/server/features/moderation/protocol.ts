export const REPORTS_KEPT_DAYS = 90;
export const ACTIONS_KEPT_DAYS = 365;
export const LONGEST_REASON = 500;
export const REPORT_TOPICS = ["name", "message", "game"] as const;
