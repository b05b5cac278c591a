/** @type {import("next").NextConfig} */
const config = {
  agentRules: false,
  poweredByHeader: false,
  devIndicators: false,
  // Puts titles and pictures in the head for every reader, not only for the chat apps Next knows.
  htmlLimitedBots: /.*/,
  // Development is also tried from phones on the same network.
  allowedDevOrigins: ["127.0.0.1", "192.168.*.*", "10.*.*.*", "*.local"],
  rewrites: async () => ({
    // Browsers ask for this on any page that names no icon, such as an answer of the API.
    afterFiles: [{ source: "/favicon.ico", destination: "/icon.svg" }],
    fallback: [{ source: "/_next/static/chunks/:name(.+\\.js)", destination: "/gone-script.js" }],
  }),
  experimental: {
    // A page takes no memory until it is first opened.
    preloadEntriesOnStart: false,
    // Minified as a whole, a page's scripts are 1 kB smaller.
    turbopackMinifyBeforeChunking: false,
  },
  // `npm test` checks types. Doing it again would only slow a host's first start.
  typescript: { ignoreBuildErrors: true },
};

export default config;
