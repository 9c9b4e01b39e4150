-- The first format, as sqlite3's .dump wrote it. Never edit this file: every later version must open it.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE IF NOT EXISTS "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO kysely_migration VALUES('001-accounts-and-worlds','2026-12-25T23:32:02.622Z');
CREATE TABLE IF NOT EXISTS "kysely_migration_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO kysely_migration_lock VALUES('migration_lock',0);
CREATE TABLE IF NOT EXISTS "accounts" ("id" text not null primary key, "email" text not null unique, "password_hash" text not null, "created_at" text not null);
INSERT INTO accounts VALUES('5hBsOYfDqFjLU9PWm-A3N','ann@example.com','scrypt$32768$8$3$PQ3ebaMGJ1sEYNp629M_9A$qIC5VWOCJIbdadqADeokc2aEW8j562lSZN_eavliyG4','2026-12-25T23:32:03.200Z');
CREATE TABLE IF NOT EXISTS "worlds" ("id" text not null primary key, "owner_id" text not null references "accounts" ("id") on delete cascade, "name" text not null, "seed" integer not null, "created_at" text not null, "data" text not null, "lease_id" text, "lease_session_id" text, "lease_until" text);
INSERT INTO worlds VALUES('gt4LRuyuG7oRshP9LCms1','5hBsOYfDqFjLU9PWm-A3N','Île aux Coquillages 🐚',498040433,'2026-12-25T23:32:03.246Z','{"version":1,"guestsMayBuild":false,"built":{"path":[6419,6420,6539,6540,6659,6660,6779,6780,6898,6899,6900,6901,7017,7018,7019,7020,7021,7022,7133,7134,7135,7136,7137,7138,7139,7140,7141,7142,7143,7144,7145,7146,7253,7254,7255,7256,7257,7258,7259,7261,7262,7263,7264,7265,7266,7377,7378,7379,7380,7381,7382,7498,7499,7500,7501,7619,7620,7739,7740,7859,7860,7979,7980,5449],"flowers":[6538,6541,6658,6661,6778,6781,7014,7015,7016,7023,7024,7025,7374,7375,7376,7383,7384,7385,7618,7621,7738,7741,7858,7861,5569],"lantern":[6897,6902,7497,7502,7260],"bridge":[5327]}}',NULL,NULL,NULL);
INSERT INTO worlds VALUES('lhE9aSlk23Oap3UDMY-Hn','5hBsOYfDqFjLU9PWm-A3N','Never played',556492851,'2026-12-25T23:32:03.275Z','null',NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "characters" ("world_id" text not null references "worlds" ("id") on delete cascade, "id" text not null, "data" text not null, "changed_at" text not null, constraint "characters_pkey" primary key ("world_id", "id"));
INSERT INTO characters VALUES('gt4LRuyuG7oRshP9LCms1','account:5hBsOYfDqFjLU9PWm-A3N','{"x":0,"y":0,"shells":7}','2026-12-25T23:32:11.032Z');
INSERT INTO characters VALUES('gt4LRuyuG7oRshP9LCms1','device:oRvpRRkl18fOn8Jd-ybSy2bZimJWqccgwbVRRGVGCr8','{"x":-12.212,"y":-15.572,"shells":6}','2026-12-25T23:32:11.032Z');
CREATE INDEX "worlds_by_owner" on "worlds" ("owner_id");
COMMIT;
