-- Format 1 cached `skill` by another measure. It counts only where `lost` stands beside it, so
-- no row has to be rewritten here.
ALTER TABLE games ADD COLUMN lost INTEGER;
ALTER TABLE games ADD COLUMN lost_proven INTEGER;
