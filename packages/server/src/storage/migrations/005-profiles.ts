import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofProfile = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("profiles.id").onDelete("cascade");

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("profiles")
    .addColumn("id", "text", (column) => column.primaryKey().notNull())
    .addColumn("device_key", "text")
    .addColumn("room_id", "text", (column) => column.references("rooms.id").onDelete("cascade"))
    .addColumn("person_id", "text")
    .addColumn("name", "text", required)
    .addColumn("is_in_use", "integer", required)
    .addColumn("time_zone", "text", required)
    .addColumn("created_at", "text", required)
    .addColumn("used_at", "text", required)
    .addCheckConstraint("profiles_have_one_owner", sql`(device_key is null) <> (room_id is null)`)
    .execute();
  await schema.createIndex("profiles_by_device").on("profiles").column("device_key").execute();
  await schema.createIndex("profiles_by_room").on("profiles").columns(["room_id", "person_id"]).unique().execute();
  await schema
    .createTable("profile_days")
    .addColumn("profile_id", "text", ofProfile)
    .addColumn("day", "text", required)
    .addColumn("way", "text", required)
    .addColumn("active_ms", "integer", required)
    .addColumn("games", "integer", required)
    .addPrimaryKeyConstraint("profile_days_pkey", ["profile_id", "day", "way"])
    .execute();
  await schema
    .createTable("profile_bests")
    .addColumn("profile_id", "text", ofProfile)
    .addColumn("game", "text", required)
    .addColumn("course", "text", required)
    .addColumn("way", "text", required)
    .addColumn("is_assisted", "integer", required)
    .addColumn("edition", "text", required)
    .addColumn("is_timed", "integer", required)
    .addColumn("value", "double precision", required)
    .addColumn("ghost", "text", required)
    .addColumn("day", "text", required)
    .addPrimaryKeyConstraint("profile_bests_pkey", ["profile_id", "game", "course", "way", "is_assisted"])
    .execute();
}
