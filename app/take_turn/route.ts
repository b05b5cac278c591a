export { GET, POST } from "../api/v1/[...path]/route";
