"""SQL that the ORM now composes."""

SERIES_OF_KEY = """
    SELECT sheet.*, series.revision FROM scoring_sheet opened
    JOIN scoring_series series ON series.id = opened.series_id
    JOIN scoring_sheet sheet ON sheet.series_id = opened.series_id
    WHERE opened.scoring_key = %s OR opened.viewing_key = %s ORDER BY sheet.id"""
BYTES_WHEN_READ = """
    SELECT sheet_id, SUM(LENGTH(earlier) + 3000) FROM scoring_hand WHERE sheet_id IN ({sheets})
    GROUP BY sheet_id"""
CONTENTS = """
    SELECT CASE WHEN opened.scoring_key = %s THEN sheet.scoring_key ELSE sheet.viewing_key END,
        sheet."table", sheet.players, sheet.summary, sheet.line = opened.line,
        opened.scoring_key = %s, series.revision, series.title,
        CASE WHEN sheet.id = opened.id THEN series.standings END, sheet.house_rules
    FROM scoring_sheet opened
    JOIN scoring_series series ON series.id = opened.series_id
    JOIN scoring_sheet sheet ON sheet.series_id = opened.series_id
    WHERE opened.scoring_key = %s OR opened.viewing_key = %s ORDER BY sheet.id"""
STORED = """
    SELECT * FROM (
        SELECT COUNT(*), COALESCE(SUM(LENGTH(CAST(players AS TEXT))), 0)
        FROM scoring_sheet WHERE series_id = %s
    ) sheets, (
        SELECT COUNT(*), COALESCE(SUM(LENGTH(entry)), 0), COALESCE(SUM(LENGTH(earlier) - 2), 0)
        FROM scoring_hand JOIN scoring_sheet sheet ON sheet.id = sheet_id WHERE series_id = %s
    ) hands, (
        SELECT COUNT(*) FROM scoring_tap JOIN scoring_sheet sheet ON sheet.id = sheet_id
        WHERE series_id = %s AND state = 'open'
    ) taps"""
SET_SUMMARY = "UPDATE scoring_sheet SET summary = %s WHERE id = %s"
IN_THE_BOOK = 'SELECT id, "table", players, summary FROM scoring_sheet WHERE series_id = %s ORDER BY id'
RAISE_REVISION = """
    UPDATE scoring_series SET revision = revision + 1, changed_at = %s
    WHERE id = (SELECT series_id FROM scoring_sheet WHERE scoring_key = %s)"""
RECEIPTS = "SELECT * FROM scoring_receipt WHERE sheet_id = %s AND request_id IN ({ids})"
SEEN_OR_ANSWERED = """
    SELECT * FROM scoring_tap WHERE sheet_id = %s AND (uid IN ({uids}) OR (serial = %s AND device = %s))"""
