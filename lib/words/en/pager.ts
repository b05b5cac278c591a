export const pager = {
  page: "Page {number, number}",
  label: "Pages",
  newer: "Newer",
  older: "Older",
} as const;
