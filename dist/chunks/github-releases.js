import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  _regex,
  array,
  nullish,
  object,
  optional,
  pipe,
  string,
  transform
} from "./zod-v4-mini-schemas.js";
import {
  LIMITS
} from "./limits.js";
import {
  memo
} from "./async.js";
import {
  GitHubError
} from "./errors.js";
import {
  oneLine,
  quote
} from "./text.js";

// src/github/bodies.ts
var sha = string().check(_regex(/^[0-9a-f]{40,64}$/));
async function collect(body, limit) {
  const chunks = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (limit && size > limit.bytes) throw limit.error();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
async function ignore(body) {
  await collect(body);
}
var json = (schema) => async (body) => {
  const parsed = schema.safeParse(JSON.parse((await collect(body)).toString()));
  if (!parsed.success) throw new Error(`the answer lacks ${parsed.error.issues[0]?.path.join(".") || "its content"}`);
  return parsed.data;
};
var listUnder = (key, item) => pipe(
  object({ [key]: array(item) }),
  transform((page) => page[key] ?? [])
);

// src/github/lists.ts
function pagedList(client, endpoint, parameters, schema, absent = []) {
  const read = async (body, link) => ({
    items: await json(schema)(body),
    more: link.includes('rel="next"')
  });
  const request = (page) => client.request(endpoint, { per_page: 100, page, ...parameters });
  const readPage = memo(
    (page) => page === 1 ? client.find(request(), read, { absent }) : client.send(request(page), read)
  );
  return async (enough) => {
    let all = [];
    for (let page = 1; page <= LIMITS.pages; page++) {
      const answer = await readPage(page);
      if (!answer) return void 0;
      all = all.concat(answer.items);
      if (!answer.more || enough?.(all)) return all;
    }
    throw new GitHubError(
      `${quote(request().route())} has more than the limit of ${LIMITS.pages} pages.`,
      "If these are runs, give the nightly a workflow that only a schedule or a person starts."
    );
  };
}

// src/github/refs.ts
var target = object({ sha, type: string() });
var ref = object({ ref: string(), object: target });
var tagObject = object({ object: target, message: optional(string()) });
var toTag = ({ ref: name, object: object2 }) => ({
  name: name.replace("refs/tags/", ""),
  sha: object2.sha,
  annotated: object2.type === "tag"
});
async function listRefs(client, kind) {
  const parameters = { ref: kind, per_page: void 0 };
  return await pagedList(client, client.rest.git.listMatchingRefs, parameters, array(ref))() ?? [];
}
async function listTags(client) {
  return (await listRefs(client, "tags")).map(toTag);
}
async function listBranches(client) {
  const refs = await listRefs(client, "heads");
  return refs.map(({ ref: name, object: object2 }) => ({ name: name.replace("refs/heads/", ""), commit: object2.sha }));
}
function deleteTag(client, tag) {
  return client.send(client.request(client.rest.git.deleteRef, { ref: `tags/${tag}` }), ignore);
}
async function readRef(client, name) {
  const found = await client.find(client.request(client.rest.git.getRef, { ref: name }), json(ref));
  return found && toTag(found);
}
async function peel(client, tag) {
  if (!tag.annotated) return { commit: tag.sha };
  const request = client.request(client.rest.git.getTag, { tag_sha: tag.sha });
  const { object: object2, message } = await client.send(request, json(tagObject));
  return { ...await peel(client, { sha: object2.sha, annotated: object2.type === "tag" }), message };
}
async function defaultBranch(client) {
  const repository = object({ default_branch: string() });
  return (await client.send(client.request(client.rest.repos.get, {}), json(repository))).default_branch;
}

// src/github/records.ts
var status = object({ context: string(), state: string() });
var recordContext = (tag) => `release-gate/${tag}`;
var isRecordOf = (tag) => ({ context }) => context.toLowerCase() === recordContext(tag).toLowerCase();
async function readRecord(client, commit, tag, absent = []) {
  const statuses = listUnder("statuses", status);
  const list = pagedList(client, client.rest.repos.getCombinedStatusForRef, { ref: commit }, statuses, absent);
  return (await list((found) => found.some(isRecordOf(tag))))?.find(isRecordOf(tag))?.state;
}
async function readRecordStates(client, commit, tag) {
  const list = pagedList(client, client.rest.repos.listCommitStatusesForRef, { ref: commit }, array(status));
  return (await list() ?? []).filter(isRecordOf(tag)).map(({ state }) => state);
}
var fitDescription = (text) => oneLine(text.replace(/[`\u{10000}-\u{10ffff}]/gu, ""), 139);
async function writeStatus(client, commit, status2) {
  const { context, state, description, url } = status2;
  const parameters = { sha: commit, context, state, description: fitDescription(description), target_url: url };
  await client.send(client.request(client.rest.repos.createCommitStatus, parameters), ignore);
}

// src/github/releases.ts
var release = object({ tag_name: string(), body: nullish(string()) });
async function readRelease(client, tag) {
  const found = await client.find(client.request(client.rest.repos.getReleaseByTag, { tag }), json(release));
  return found && { body: found.body ?? "" };
}
async function hasReleaseOrDraft(client, tag) {
  const hasTag = (releases) => releases.some(({ tag_name }) => tag_name === tag);
  const [published, listed = []] = await Promise.all([
    readRelease(client, tag),
    // Only the list has drafts.
    pagedList(client, client.rest.repos.listReleases, {}, array(release))(hasTag)
  ]);
  return published !== void 0 || hasTag(listed);
}

export {
  sha,
  collect,
  json,
  listUnder,
  pagedList,
  recordContext,
  readRecord,
  readRecordStates,
  writeStatus,
  readRelease,
  hasReleaseOrDraft,
  listTags,
  listBranches,
  deleteTag,
  readRef,
  peel,
  defaultBranch
};
