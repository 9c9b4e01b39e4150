-- The format after migration 005, as pg_dump --inserts wrote it. Never edit this file: every later version must open it.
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
    created_at text NOT NULL,
    generation integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.characters (
    world_id text NOT NULL,
    id text NOT NULL,
    data text NOT NULL,
    changed_at text NOT NULL
);
CREATE TABLE public.home_keys (
    device_key text NOT NULL,
    home_id text NOT NULL,
    given_at text NOT NULL
);
CREATE TABLE public.homes (
    id text NOT NULL,
    opened_at text NOT NULL
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.parties (
    id text NOT NULL,
    code text NOT NULL,
    data text NOT NULL,
    holder text,
    held_until text NOT NULL
);
CREATE TABLE public.profile_bests (
    profile_id text NOT NULL,
    game text NOT NULL,
    course text NOT NULL,
    way text NOT NULL,
    is_assisted integer NOT NULL,
    edition text NOT NULL,
    is_timed integer NOT NULL,
    value double precision NOT NULL,
    ghost text NOT NULL,
    day text NOT NULL
);
CREATE TABLE public.profile_days (
    profile_id text NOT NULL,
    day text NOT NULL,
    way text NOT NULL,
    active_ms integer NOT NULL,
    games integer NOT NULL
);
CREATE TABLE public.profiles (
    id text NOT NULL,
    device_key text,
    room_id text,
    person_id text,
    name text NOT NULL,
    is_in_use integer NOT NULL,
    time_zone text NOT NULL,
    created_at text NOT NULL,
    used_at text NOT NULL,
    CONSTRAINT profiles_have_one_owner CHECK (((device_key IS NULL) <> (room_id IS NULL)))
);
CREATE TABLE public.rooms (
    id text NOT NULL,
    name text NOT NULL,
    key_hash text NOT NULL,
    door text NOT NULL,
    setup text NOT NULL,
    session_id text,
    created_at text NOT NULL,
    opened_at text NOT NULL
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
INSERT INTO public.accounts VALUES ('home:JVR95ERuQadpfeUg5ALGk', 'home:JVR95ERuQadpfeUg5ALGk', '', '2026-12-31T00:41:04.767Z', 0);
INSERT INTO public.accounts VALUES ('j5xpSp32HiEREaH8sov5W', 'ann@example.com', 'scrypt$32768$8$3$-5KmoQ9WYiFE7HABMV_DnQ$fgXiW4oqTuLqFKrH1TTEfkhbjgSPBLEv3_1b3IIvgz4', '2026-12-31T00:41:02.667Z', 1);
INSERT INTO public.characters VALUES ('CHdRlJ3b8wySS6PY1otUA', 'device:VuB3rSyXk7htHfQ1DLj5l79qUL0ry3SN9dGPU6M_kKo', '{"x":0,"y":0,"shells":7}', '2026-12-31T00:41:06.867Z');
INSERT INTO public.characters VALUES ('M6vIDsG1jzb_mmAwvpUSF', 'account:j5xpSp32HiEREaH8sov5W', '{"x":0,"y":0,"shells":7}', '2026-12-31T00:41:04.767Z');
INSERT INTO public.characters VALUES ('M6vIDsG1jzb_mmAwvpUSF', 'device:oRvpRRkl18fOn8Jd-ybSy2bZimJWqccgwbVRRGVGCr8', '{"x":0.628,"y":-1.822,"shells":10}', '2026-12-31T00:41:04.767Z');
INSERT INTO public.home_keys VALUES ('VuB3rSyXk7htHfQ1DLj5l79qUL0ry3SN9dGPU6M_kKo', 'home:JVR95ERuQadpfeUg5ALGk', '2026-12-31T00:41:04.767Z');
INSERT INTO public.home_keys VALUES ('ulFrcFvHeDLV59BAZ7kInszXZq3a-qT1cgC5GhkYsz4', 'home:JVR95ERuQadpfeUg5ALGk', '2026-12-31T00:41:04.767Z');
INSERT INTO public.homes VALUES ('home:JVR95ERuQadpfeUg5ALGk', '2026-12-31T00:41:04.767Z');
INSERT INTO public.kysely_migration VALUES ('001-accounts-and-worlds', '2026-12-31T00:41:10.275Z');
INSERT INTO public.kysely_migration VALUES ('002-parties', '2026-12-31T00:41:10.278Z');
INSERT INTO public.kysely_migration VALUES ('003-homes', '2026-12-31T00:41:10.284Z');
INSERT INTO public.kysely_migration VALUES ('004-rooms', '2026-12-31T00:41:10.285Z');
INSERT INTO public.kysely_migration VALUES ('005-profiles', '2026-12-31T00:41:10.292Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.parties VALUES ('-kV1K0yPoA2t6FPnjz-WC', '9658', '{"version":1,"game":"dash","world":null,"fields":{"cup":{"stage":"vote","stageBeganAtMs":285066.6666666853,"round":1,"rounds":8,"roundsScored":1,"played":["dash"],"choices":["copycat","head-count","orchard"],"votes":{},"waitingFor":null,"records":{"zbl7pxbd":{"deviceKey":"6vb9BUupKKGcRmMs3ShvSFlt35CFk3teWoWQxYRg4m4","points":1,"results":[{"game":"dash","place":2,"field":2,"beaten":0,"didNothing":false,"cupPlace":2}],"weight":1,"jumps":0,"ducks":0,"runningMs":128899.9999999927,"goodPicks":0},"7z0b3z9p":{"deviceKey":"DiUSJAlM5lcjVxy6pW1-Pr7Z_JcxxmGU2PJLRsscQeE","points":2,"results":[{"game":"dash","place":1,"field":2,"beaten":1,"didNothing":false,"cupPlace":1}],"weight":1,"jumps":0,"ducks":0,"runningMs":128899.9999999927,"goodPicks":0}},"fullWeight":null,"field":4,"standings":null,"clock":null},"clockPlan":null,"options":{"difficulty":"normal","rounds":"8","pace":"auto"},"setups":{},"room":null,"regulars":[],"screenKey":null,"worldIsStandIns":false,"phase":"results","result":{"game":"dash","standings":[{"playerId":"7z0b3z9p","place":1,"timeMs":112315,"distance":660,"coins":28,"cleanMoves":3,"stumbles":15,"awards":["effort","tumbles"],"name":"さくら","heroId":"inky","points":2,"didNothing":false},{"playerId":"zbl7pxbd","place":2,"timeMs":129858,"distance":660,"coins":28,"cleanMoves":14,"stumbles":4,"awards":[],"name":"Ann","heroId":"bolt","points":1,"didNothing":false}],"completed":true},"playerCount":null,"chosenPlayerCount":null,"ownerId":"7z0b3z9p","dozingOwnerId":null,"isAdultInCharge":false,"people":[],"turns":{"count":0,"underWay":null,"isChangeDue":false},"admission":"locked","codeHidden":false,"nameFilter":true,"namesHandedOut":false,"language":"en","isWatched":false,"random":{"state":1802077733}},"displayToken":"sha256:b9t63C2iw3R4DWEp71PQDlcWbxfEvuedqPw47YnRxa8","removedTokens":[],"seats":[{"playerId":"zbl7pxbd","name":"Ann","heroId":"bolt","shade":0,"assists":["no_jump"],"score":1,"bot":null,"fillsIn":false,"playsWith":"touch","team":null,"turn":null,"device":"phone","deviceNumber":null,"mayUseThumbs":false,"accountId":"j5xpSp32HiEREaH8sov5W","deviceKey":"6vb9BUupKKGcRmMs3ShvSFlt35CFk3teWoWQxYRg4m4","otherDeviceKey":null,"token":"sha256:xhfr3UCQ27qnQdDWUF1-bH3KVlFeBDN5Rk0hb4ipE9k","handover":null,"ready":false},{"playerId":"7z0b3z9p","name":"さくら","heroId":"inky","shade":0,"assists":[],"score":2,"bot":null,"fillsIn":false,"playsWith":"camera","team":null,"turn":null,"device":"phone","deviceNumber":null,"mayUseThumbs":false,"accountId":null,"deviceKey":"DiUSJAlM5lcjVxy6pW1-Pr7Z_JcxxmGU2PJLRsscQeE","otherDeviceKey":null,"token":"sha256:ecE-5J-PnQNlFST18Dmw2BgaGDws3EkzmjhMSmDwrmE","handover":null,"ready":false}],"dozers":[],"fans":[],"hostsNames":[]}', NULL, '2026-12-31T00:45:47.867Z');
INSERT INTO public.profile_bests VALUES ('4_7suzvzZecwQCzWRFTEe', 'dash', 'easy', 'thumb', 0, '', 1, 116620, '[2019,2496,2999,3536,4074,4612,5149,5687,6225,7823,8376,8914,9435,9944,10460,10997,12569,13120,13658,14196,14733,15271,15808,17384,17960,18498,19035,19542,20058,20581,21954,22733,23271,23808,24346,24883,25421,25959,26496,28102,28648,29186,29723,30261,30798,31425,32065,32705,33345,33985,34625,35503,36698,37892,39087,40282,41477,42671,43812,44471,45111,45751,46391,47031,47671,48186,48654,49124,49655,50162,50675,51204,52639,53326,53864,54402,54939,55477,56015,56552,58034,58675,59213,59750,60288,60826,61363,62550,63486,64024,64561,65099,65636,66174,66712,68275,68863,69401,69939,70476,71099,71739,72379,73019,73659,74299,75182,76377,77572,78767,79961,81156,82351,83487,84145,84785,85425,86065,86705,87345,87858,88326,88796,89327,89834,90347,90876,92299,93028,93565,94103,94641,95178,95716,96254,97820,98405,98943,99480,100018,100556,101093,102648,103245,103783,104320,104858,105396,105933,107473,108085,108622,109157,109664,110177,110706,112123,112858,113395,113933,114471,115008,115546,116083,116621]', '2026-12-31');
INSERT INTO public.profile_bests VALUES ('t2zyWMM1mgQz72k7r73Ms', 'dash', 'normal', 'body', 0, '', 1, 112320, '[2019,2522,3022,3522,4022,4522,5022,5522,6022,7601,8144,8614,9061,9530,10243,11616,12124,12624,13124,13624,15197,15718,16218,16718,17218,17718,19141,19841,20341,20841,21341,21841,23330,23964,24464,24921,25376,25848,26914,27968,28471,28971,29471,29971,30471,31072,31712,32352,32992,33632,34272,35137,36248,37359,38470,39581,40692,41803,42868,43523,44163,44803,45443,46083,46723,47249,47749,48249,48749,49249,50646,51343,51843,52315,52764,53227,53679,55307,55820,56320,56820,57320,58872,59414,59914,60414,60914,62383,63008,63508,64008,64508,65008,66548,67131,67631,68131,68631,69131,69631,70239,70879,71519,72159,72799,73439,74305,75416,76527,77638,78750,79861,80972,82036,82690,83330,83970,84610,85250,85890,86416,86915,87369,87824,88302,89634,90425,90906,91367,91814,92311,93853,94434,94934,95434,95934,96431,96889,97389,97889,98389,98889,99313,100997,101512,101988,102437,102898,103377,103853,104353,104853,105353,105853,107320,107976,108453,108906,109360,109839,110315,110815,111315,111815,112315]', '2026-12-31');
INSERT INTO public.profile_days VALUES ('4_7suzvzZecwQCzWRFTEe', '2026-12-31', 'thumb', 115667, 1);
INSERT INTO public.profile_days VALUES ('t2zyWMM1mgQz72k7r73Ms', '2026-12-31', 'body', 128900, 1);
INSERT INTO public.profiles VALUES ('4_7suzvzZecwQCzWRFTEe', NULL, 'IaiT8Ca-r08YgmZsd_C09', 'e5vn4ukc', 'Ivy', 0, 'Europe/London', '2026-12-31T00:41:06.867Z', '2026-12-31T00:43:11.500Z');
INSERT INTO public.profiles VALUES ('t2zyWMM1mgQz72k7r73Ms', 'DiUSJAlM5lcjVxy6pW1-Pr7Z_JcxxmGU2PJLRsscQeE', NULL, NULL, 'さくら', 1, 'Asia/Tokyo', '2026-12-31T00:43:33.867Z', '2026-12-31T00:45:46.734Z');
INSERT INTO public.rooms VALUES ('IaiT8Ca-r08YgmZsd_C09', 'Class 4B', 'Mh4TbGSARbHgY6G_ztb3ydcwQM3S9QZ6GSMQU4KBhZg', 'room~48kqqzjhx7pv32iz', '{"game":"dash","settings":{"admission":"ask","codeHidden":true,"nameFilter":true,"namesHandedOut":false,"clockPlan":null,"inCharge":"players","playerCount":null,"games":[{"game":"cup","options":{"difficulty":"normal","rounds":"3","pace":"auto"},"bots":[]},{"game":"dash","options":{"difficulty":"easy"},"bots":[]}]},"people":[{"id":"e5vn4ukc","name":"Ivy","heroId":"zip","assists":[],"team":null,"hasOwnDevice":false},{"id":"fkmb5nwe","name":"Мирон","heroId":"hopper","assists":[],"team":null,"hasOwnDevice":false}],"adultKey":null,"regulars":[{"deviceKey":"Nklbx1PW9kpDn9v7R72IRLlMcI98HFUzr6qLpJBOi74","name":"Zippy Waffle","heroId":null,"shade":0,"assists":[],"team":null,"namedBy":"player"}]}', NULL, '2026-12-31T00:41:06.867Z', '2026-12-31T00:43:33.867Z');
INSERT INTO public.worlds VALUES ('CHdRlJ3b8wySS6PY1otUA', 'home:JVR95ERuQadpfeUg5ALGk', 'Our island', 1661423233, '2026-12-31T00:41:04.767Z', '{"version":1,"guestsMayBuild":true,"built":{"path":[6419,6420,6539,6540,6659,6660,6779,6780,6898,6899,6900,6901,7017,7018,7019,7020,7021,7022,7133,7134,7135,7136,7137,7138,7139,7140,7141,7142,7143,7144,7145,7146,7253,7254,7255,7256,7257,7258,7259,7261,7262,7263,7264,7265,7266,7377,7378,7379,7380,7381,7382,7498,7499,7500,7501,7619,7620,7739,7740,7859,7860,7979,7980],"flowers":[6538,6541,6658,6661,6778,6781,7014,7015,7016,7023,7024,7025,7374,7375,7376,7383,7384,7385,7618,7621,7738,7741,7858,7861],"lantern":[6897,6902,7497,7502,7260],"bridge":[]}}', NULL, NULL, NULL);
INSERT INTO public.worlds VALUES ('M6vIDsG1jzb_mmAwvpUSF', 'j5xpSp32HiEREaH8sov5W', '貝殻の島 🐚', 80154394, '2026-12-31T00:41:02.667Z', '{"version":1,"guestsMayBuild":true,"built":{"path":[6419,6420,6539,6540,6659,6660,6779,6780,6898,6899,6900,6901,7017,7018,7019,7020,7021,7022,7133,7134,7135,7136,7137,7138,7139,7140,7141,7142,7143,7144,7145,7146,7253,7254,7255,7256,7257,7258,7259,7261,7262,7263,7264,7265,7266,7377,7378,7379,7380,7381,7382,7498,7499,7500,7501,7619,7620,7739,7740,7859,7860,7979,7980],"flowers":[6538,6541,6658,6661,6778,6781,7014,7015,7016,7023,7024,7025,7374,7375,7376,7383,7384,7385,7618,7621,7738,7741,7858,7861],"lantern":[6897,6902,7497,7502,7260],"bridge":[]}}', NULL, NULL, NULL);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_email_key UNIQUE (email);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.characters
    ADD CONSTRAINT characters_pkey PRIMARY KEY (world_id, id);
ALTER TABLE ONLY public.home_keys
    ADD CONSTRAINT home_keys_pkey PRIMARY KEY (device_key, home_id);
ALTER TABLE ONLY public.homes
    ADD CONSTRAINT homes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.parties
    ADD CONSTRAINT parties_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.profile_bests
    ADD CONSTRAINT profile_bests_pkey PRIMARY KEY (profile_id, game, course, way, is_assisted);
ALTER TABLE ONLY public.profile_days
    ADD CONSTRAINT profile_days_pkey PRIMARY KEY (profile_id, day, way);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_door_key UNIQUE (door);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_key_hash_key UNIQUE (key_hash);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.worlds
    ADD CONSTRAINT worlds_pkey PRIMARY KEY (id);
CREATE INDEX home_keys_by_home ON public.home_keys USING btree (home_id);
CREATE INDEX parties_by_code ON public.parties USING btree (code);
CREATE INDEX profiles_by_device ON public.profiles USING btree (device_key);
CREATE UNIQUE INDEX profiles_by_room ON public.profiles USING btree (room_id, person_id);
CREATE INDEX worlds_by_owner ON public.worlds USING btree (owner_id);
ALTER TABLE ONLY public.characters
    ADD CONSTRAINT characters_world_id_fkey FOREIGN KEY (world_id) REFERENCES public.worlds(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.home_keys
    ADD CONSTRAINT home_keys_home_id_fkey FOREIGN KEY (home_id) REFERENCES public.homes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.homes
    ADD CONSTRAINT homes_id_fkey FOREIGN KEY (id) REFERENCES public.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.profile_bests
    ADD CONSTRAINT profile_bests_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.profile_days
    ADD CONSTRAINT profile_days_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_room_id_fkey FOREIGN KEY (room_id) REFERENCES public.rooms(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.worlds
    ADD CONSTRAINT worlds_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.accounts(id) ON DELETE CASCADE;
