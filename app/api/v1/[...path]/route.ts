import { services } from "@/lib/server/main/handover";

// Each feature has its routes in its own folder, and one router serves them all.
function answer(request: Request): Promise<Response> {
  return services().api.answer(request);
}

export {
  answer as DELETE,
  answer as GET,
  answer as HEAD,
  answer as PATCH,
  answer as POST,
  answer as PUT,
};
