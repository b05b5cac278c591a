export const share = {
  text: "Battleship: {url}",
  qrPicture: "QR code of the link",
  reach: {
    network: "This link works only on this network or Wi-Fi.",
    device: "This link works only on this computer.",
  },
  scan: "Scan to open",
  qrCode: "QR code",
  share: "Share…",
  send: "Send the link",
  email: "Email",
  textMessage: "Text message",
  otherApps: "For any other app, copy the link and paste it there.",
} as const;
