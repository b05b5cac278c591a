export const about = {
  title: "About {site}",
  lead: "A free place to play Battleship. There are no adverts and no tracking.",
  contact: "Contact",
  noContact:
    "The host has given no address. To reach the admins, report a player from their profile.",
  rules: "House rules",
  rule: {
    kind: "Be kind. No insults, threats or hate, in chat or in names.",
    private: "Do not share or ask for anything personal, such as a school, an address or a photo.",
    fair: "Play fair: one account each, no outside help in rated games, and finish what you start.",
    bots: "Programs play as bots, never as people.",
    admins: "You can block or report anyone. Admins can rename, mute or ban a player.",
  },
  stored: "What this site stores",
  what: {
    visitor: "If you only look",
    player: "If you play",
    games: "Games",
    chat: "Chat",
    reports: "Reports",
    backups: "Backups",
    groups: "Friends and groups",
  },
  kept: {
    visitor:
      "Nothing. Your network address is counted in memory for up to a day, to limit abuse. Your choices, such as the theme, stay in your browser.",
    player:
      "Your name, your password’s hash or your outside sign-in, ratings, hunts, puzzle answers, lessons, blocks and push addresses, until you delete your account. A cookie keeps you signed in for 400 days from your last visit. No email address is asked for.",
    games:
      "For good, and anyone with the link can replay them. Once you delete your account, they name you as Anonymous.",
    chat: "Until you delete your account, or an admin removes the message.",
    reports:
      "A report keeps a copy of the name and the messages for up to {reportDays, number} days. If their author deletes their account, the copy goes once an admin has dealt with it. What an admin did is kept for {actionDays, number} days, without the name or words of anyone who has deleted their account. A banned account leaves a fingerprint of its name and sign-in, so that it cannot come back.",
    backups:
      "{keep, plural, =0 {The host may keep copies of the site.} one {The site keeps its last daily copy, and the host may keep others.} other {The site keeps its last # daily copies, and the host may keep others.}} What you delete stays in a copy until that goes.",
    groups:
      "Who your friends are and which groups you are in, until you leave them. A group’s leaders see your progress. A child with a card is seen only by their group and the admins, and a leader can download or delete their data.",
  },
  yourData: "You can download or delete your data in <settings>Settings</settings>.",
  version: "Battleship {version}, open software under the MIT licence.",
} as const;
