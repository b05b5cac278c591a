import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";

/** Call after `normaliseForwardedHeaders`. */
export function setSecurityHeaders(request: IncomingMessage, response: ServerResponse): void {
  const secure = request.headers["x-forwarded-proto"] === "https";
  // React needs eval for its error overlays in development.
  const evaluates = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${randomBytes(16).toString("base64")}'${evaluates}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    // Some browsers do not count a WebSocket to the same host as 'self'.
    `connect-src 'self' ${secure ? "wss" : "ws"}://${request.headers["x-forwarded-host"]}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
  // Next takes the nonce for its own scripts from the request.
  request.headers["content-security-policy"] = policy;
  response.setHeader("Content-Security-Policy", policy);
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("X-Frame-Options", "DENY");
  response.setHeader("Referrer-Policy", "same-origin");
  response.setHeader("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
  if (secure) response.setHeader("Strict-Transport-Security", "max-age=15552000");
}
