INSERT INTO front_door (cookie) VALUES ('jackpeak_' || to_hex((random() * 4294967295)::bigint));
