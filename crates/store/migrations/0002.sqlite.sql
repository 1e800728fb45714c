INSERT INTO front_door (cookie) VALUES ('jackpeak_' || lower(hex(randomblob(4))));
