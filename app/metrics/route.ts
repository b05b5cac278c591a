export { GET } from "../api/v1/[...path]/route";
