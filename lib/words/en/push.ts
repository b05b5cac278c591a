export const push = {
  stop: "Stop notifications here",
  start: "Notify me when I am away",
  started: "You can close the site. This device will tell you when it is your turn.",
  obstacle: {
    insecure: "Browsers allow notifications only on HTTPS, and this site is on plain HTTP.",
    homeScreen:
      "On an iPhone or iPad, first choose Share, then Add to Home Screen, and open the site from there.",
    unsupported: "This browser cannot show notifications from a closed site.",
    denied:
      "Notifications are not allowed for this site. You can allow them in the browser’s settings.",
    failed: "The browser could not reach its notification service. Private windows often cannot.",
  },
} as const;
