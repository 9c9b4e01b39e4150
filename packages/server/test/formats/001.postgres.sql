-- The first format, as pg_dump --inserts wrote it. Never edit this file: every later version must open it.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.accounts (
    id text NOT NULL,
    email text NOT NULL,
    password_hash text NOT NULL,
    created_at text NOT NULL
);
CREATE TABLE public.characters (
    world_id text NOT NULL,
    id text NOT NULL,
    data text NOT NULL,
    changed_at text NOT NULL
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.worlds (
    id text NOT NULL,
    owner_id text NOT NULL,
    name text NOT NULL,
    seed integer NOT NULL,
    created_at text NOT NULL,
    data text NOT NULL,
    lease_id text,
    lease_session_id text,
    lease_until text
);
INSERT INTO public.accounts VALUES ('5hBsOYfDqFjLU9PWm-A3N', 'ann@example.com', 'scrypt$32768$8$3$PQ3ebaMGJ1sEYNp629M_9A$qIC5VWOCJIbdadqADeokc2aEW8j562lSZN_eavliyG4', '2026-12-25T23:32:03.200Z');
INSERT INTO public.characters VALUES ('gt4LRuyuG7oRshP9LCms1', 'account:5hBsOYfDqFjLU9PWm-A3N', '{"x":0,"y":0,"shells":7}', '2026-12-25T23:32:11.032Z');
INSERT INTO public.characters VALUES ('gt4LRuyuG7oRshP9LCms1', 'device:oRvpRRkl18fOn8Jd-ybSy2bZimJWqccgwbVRRGVGCr8', '{"x":-12.212,"y":-15.572,"shells":6}', '2026-12-25T23:32:11.032Z');
INSERT INTO public.kysely_migration VALUES ('001-accounts-and-worlds', '2026-12-25T23:32:14.982Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.worlds VALUES ('gt4LRuyuG7oRshP9LCms1', '5hBsOYfDqFjLU9PWm-A3N', 'Île aux Coquillages 🐚', 498040433, '2026-12-25T23:32:03.246Z', '{"version":1,"guestsMayBuild":false,"built":{"path":[6419,6420,6539,6540,6659,6660,6779,6780,6898,6899,6900,6901,7017,7018,7019,7020,7021,7022,7133,7134,7135,7136,7137,7138,7139,7140,7141,7142,7143,7144,7145,7146,7253,7254,7255,7256,7257,7258,7259,7261,7262,7263,7264,7265,7266,7377,7378,7379,7380,7381,7382,7498,7499,7500,7501,7619,7620,7739,7740,7859,7860,7979,7980,5449],"flowers":[6538,6541,6658,6661,6778,6781,7014,7015,7016,7023,7024,7025,7374,7375,7376,7383,7384,7385,7618,7621,7738,7741,7858,7861,5569],"lantern":[6897,6902,7497,7502,7260],"bridge":[5327]}}', NULL, NULL, NULL);
INSERT INTO public.worlds VALUES ('lhE9aSlk23Oap3UDMY-Hn', '5hBsOYfDqFjLU9PWm-A3N', 'Never played', 556492851, '2026-12-25T23:32:03.275Z', 'null', NULL, NULL, NULL);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_email_key UNIQUE (email);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.characters
    ADD CONSTRAINT characters_pkey PRIMARY KEY (world_id, id);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.worlds
    ADD CONSTRAINT worlds_pkey PRIMARY KEY (id);
CREATE INDEX worlds_by_owner ON public.worlds USING btree (owner_id);
ALTER TABLE ONLY public.characters
    ADD CONSTRAINT characters_world_id_fkey FOREIGN KEY (world_id) REFERENCES public.worlds(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.worlds
    ADD CONSTRAINT worlds_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
