import * as v from 'valibot';

/**
 * Lists the fields and options of `rootSchema` that `data` never uses. 0, false, '' and [] count as
 * unused.
 */
export function findUnusedFields(rootSchema, data) {
  // A schema can be referenced from several fields, and a use in any of them counts.
  const usageBySchema = new Map();
  function recordUsage(owner, name, isUsed) {
    const names = usageBySchema.get(owner) ?? {};
    usageBySchema.set(owner, { ...names, [name]: names[name] || isUsed });
  }
  function visit(schema, value) {
    if (value === null || value === undefined) return;
    if (schema.wrapped) visit(schema.wrapped, value);
    if (schema.item) for (const item of value) visit(schema.item, item);
    for (const [index, item] of schema.items?.entries() ?? []) visit(item, value[index]);
    for (const [key, field] of Object.entries(schema.entries ?? {})) {
      const isEmptyList = (field.wrapped ?? field).item && !value[key]?.length;
      recordUsage(schema, key, Boolean(value[key]) && !isEmptyList);
      visit(field, value[key]);
    }
    for (const [index, option] of schema.options?.entries() ?? []) {
      if (option.kind !== 'schema') recordUsage(schema, option, option === value);
      else {
        const isChosen = v.is(option, value);
        recordUsage(schema, option.entries?.kind.literal ?? `choice ${index + 1}`, isChosen);
        if (isChosen) visit(option, value);
      }
    }
  }
  visit(rootSchema, data);
  return [...usageBySchema.values()].flatMap((names) =>
    Object.keys(names).filter((key) => !names[key]),
  );
}
