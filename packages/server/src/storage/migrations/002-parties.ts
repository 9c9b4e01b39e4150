import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("parties")
    .addColumn("id", "text", (column) => column.primaryKey().notNull())
    .addColumn("code", "text", (column) => column.notNull())
    .addColumn("data", "text", (column) => column.notNull())
    .addColumn("holder", "text")
    .addColumn("held_until", "text", (column) => column.notNull())
    .execute();
  await schema.createIndex("parties_by_code").on("parties").column("code").execute();
}
