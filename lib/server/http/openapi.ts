import { z } from "zod";
import { failure } from "@/lib/protocol/answers";
import manifest from "@/package.json";
import type { ApiRoute } from "./route";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** The API's description, made from the routes and from the schemas that check their requests. */
export function openApiDocument(routes: readonly ApiRoute[], serverUrl: string): object {
  const schemas: Record<string, unknown> = {};

  function convert(schema: z.ZodType, io: "input" | "output"): JsonSchema {
    // Fields may be added later, so no answer is declared closed.
    const override = ({ jsonSchema }: { jsonSchema: JsonSchema }): void => {
      if (io === "output") delete jsonSchema.additionalProperties;
    };
    const text = JSON.stringify(z.toJSONSchema(z.object({ root: schema }), { io, override }));
    const { properties, $defs } = JSON.parse(text.replaceAll("#/$defs/", "#/components/schemas/"));
    Object.assign(schemas, $defs);
    return properties.root;
  }

  /** A query is all text, so its parameters are described by what they are read as. */
  function convertQuery(schema: z.ZodType): JsonSchema {
    return convert(schema, "output");
  }

  function responseOf(description: string, schema: z.ZodType, isStream = false): object {
    const type = isStream ? "application/x-ndjson" : "application/json";
    return { description, content: { [type]: { schema: convert(schema, "output") } } };
  }

  function operationOf(route: ApiRoute): object {
    const input = convert(route.input, "input");
    const isGet = route.method === "GET";
    const inPath = [...route.path.matchAll(/:(\w+)/g)].map(([, name]) => ({
      name,
      in: "path",
      required: true,
      schema: { type: "string" },
    }));
    const inQuery = !isGet
      ? []
      : Object.entries(convertQuery(route.input).properties ?? {}).map(([name, schema]) => ({
          name,
          in: "query",
          schema,
        }));
    return {
      operationId:
        route.method.toLowerCase() +
        route.path.replace(/\W+(\w)/g, (_, first) => first.toUpperCase()),
      summary: route.summary,
      security: route.needsSignIn ? [{ token: [] }] : [{}, { token: [] }],
      parameters: [...inPath, ...inQuery],
      requestBody: isGet
        ? undefined
        : {
            required: !route.input.safeParse({}).success,
            content: { "application/json": { schema: input } },
          },
      responses: {
        200: responseOf("Done", route.output, route.stream),
        202: route.meanwhile && responseOf("Under way, so ask again", route.meanwhile),
        default: responseOf("Refused, and nothing has changed", failure),
      },
    };
  }

  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(route) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Battleship", version: manifest.version },
    servers: [{ url: serverUrl }],
    paths,
    components: { schemas, securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}
