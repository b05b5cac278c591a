import { services } from "@/lib/server/site/handover";

// The routes are a table in lib/server/http, so that all of them refuse in the same way.
function answer(request: Request): Promise<Response> {
  return services().answerApi(request);
}

export {
  answer as DELETE,
  answer as GET,
  answer as HEAD,
  answer as PATCH,
  answer as POST,
  answer as PUT,
};
