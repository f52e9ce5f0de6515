CREATE TEMPORARY TABLE rowmend_marked AS
-- Each line with its delimiters counted, and what makes it unsure.
SELECT line_number, line_text, cut, length(cut) - length(replace(cut, {MARK}, '')) AS marks,
    CASE WHEN line_number < {HEADER_LINE} THEN 'title' WHEN line_number = {HEADER_LINE} THEN 'header'
        WHEN {BARE_LINE} = {BARE_HEADER} THEN 'repeated' ELSE 'body' END AS kind,
    CASE WHEN {WELL_QUOTED_LINE} AND line_text = translate(line_text, {ODD_CHARACTERS}, '')
        AND replace({BARE_LINE}, {BARE_HEADER}, '') = {BARE_LINE} THEN 0 ELSE 1 END AS unreadable,
    CASE WHEN {OPEN_QUOTE} THEN line_number END AS open_quote,
    CASE WHEN {BARE_FIRST} IN ({BARE_NAMES}) AND {BARE_SECOND} IN ({BARE_NAMES}) THEN 1 ELSE 0 END AS names_columns
FROM (SELECT line_number, coalesce(line_text, '') AS line_text, {CUT_RAW} AS cut FROM rowmend_raw) AS landed;

CREATE TEMPORARY TABLE rowmend_lines AS
-- Nothing is sure between two open quotes, below a header with other columns, or in a total.
SELECT line_number, line_text, cut, marks, kind, unsure, is_total, CASE WHEN {MAY_CHANGE} THEN 1 ELSE 0 END AS may_change,
    CASE WHEN kind = 'body' AND (marks <> {MARKS} OR unsure = 1) THEN 1 ELSE 0 END AS odd
FROM (
    SELECT line_number, line_text, cut, marks, kind, is_total,
        CASE WHEN unreadable = 1
            OR max(CASE WHEN kind = 'body' THEN names_columns ELSE 0 END) OVER (ORDER BY line_number) = 1
            OR min(open_quote) OVER (ORDER BY line_number DESC) - max(open_quote) OVER (ORDER BY line_number) <= 50
            OR is_total = 1
            THEN 1 ELSE 0 END AS unsure
    FROM (
        SELECT marked.*, CASE WHEN kind = 'body' AND ({LOOKS_LIKE_TOTAL}) THEN 1 ELSE 0 END AS is_total FROM rowmend_marked AS marked
    ) AS labelled
) AS judged;

CREATE TEMPORARY TABLE rowmend_odd AS
-- A region is a run of odd lines. Its delimiters are added up from its start.
SELECT line_number, line_text, cut, marks, unsure, region, earlier % {MARKS} AS phase, earlier - earlier % {MARKS} AS record_key
FROM (
    SELECT line_number, line_text, cut, marks, unsure, region,
        sum(marks) OVER (PARTITION BY region ORDER BY line_number) - marks AS earlier
    FROM (
        SELECT line_number, line_text, cut, marks, unsure, line_number - row_number() OVER (ORDER BY line_number) AS region
        FROM rowmend_lines WHERE odd = 1
    ) AS numbered
) AS summed;

CREATE TEMPORARY TABLE rowmend_joined AS
-- Each line break becomes one space. A blank line between records is part of neither.
SELECT region, line_number, line_text, {CUT_LINE} AS cut
FROM (
    SELECT region, min(line_number) AS line_number, {JOINED} AS line_text
    FROM rowmend_odd WHERE NOT (phase = 0 AND line_text = '') GROUP BY region, record_key
) AS records;

CREATE TEMPORARY TABLE rowmend_sample AS
-- Whole records from all over the file.
SELECT cut FROM rowmend_lines WHERE kind = 'body' AND odd = 0 ORDER BY (line_number * 7919) % 100003, line_number LIMIT 2000;

CREATE TEMPORARY TABLE rowmend_places AS
SELECT column1 AS place FROM (VALUES {PLACES}) AS places;

CREATE TEMPORARY TABLE rowmend_doubts AS
-- Regions that have no reading, or more than one. A line with no delimiter could belong to either neighbour.
SELECT region FROM rowmend_odd GROUP BY region
HAVING sum(marks) % {MARKS} <> 0
    OR max(CASE WHEN unsure = 1 OR phase + marks > {MARKS} OR (phase = 0 AND marks = 0 AND line_text <> '') THEN 1 ELSE 0 END) = 1
UNION
SELECT region FROM rowmend_joined WHERE NOT ({WELL_QUOTED_LINE}) OR {MAY_CHANGE}
UNION
-- Two records that were cut short can add up. The second then starts as many records do,
SELECT region FROM rowmend_odd WHERE phase > 0 AND marks > 0 AND {FIRST_SHAPE} IN (
    SELECT shape FROM (SELECT {FIRST_SHAPE} AS shape FROM rowmend_sample) AS shapes
    GROUP BY shape HAVING count(*) * 25 >= (SELECT count(*) FROM rowmend_sample)
    UNION
    SELECT {FIRST_SHAPE} FROM rowmend_joined WHERE (SELECT count(*) FROM rowmend_sample) < 20
)
UNION
-- and puts words where whole records have numbers, or the reverse.
SELECT joined.region
FROM (SELECT region, place, {VALUE_CLASS} AS value_class FROM rowmend_joined CROSS JOIN rowmend_places) AS joined
LEFT JOIN (SELECT DISTINCT place, {VALUE_CLASS} AS value_class FROM rowmend_sample CROSS JOIN rowmend_places) AS usual
    ON joined.place = usual.place AND joined.value_class = usual.value_class
WHERE usual.place IS NULL AND joined.value_class <> 'empty' AND (SELECT count(*) FROM rowmend_sample) >= 20;

CREATE TEMPORARY TABLE rowmend_fates AS
SELECT lines.line_number, lines.line_text, lines.cut, lines.kind, lines.is_total,
    CASE WHEN lines.kind = 'header' THEN 'header' WHEN lines.kind <> 'body' THEN 'dropped'
        WHEN held.line_number IS NOT NULL OR (lines.odd = 0 AND lines.may_change = 1) THEN 'to_review' WHEN lines.odd = 0 THEN 'clean'
        WHEN odd.phase = 0 AND odd.line_text = '' THEN 'dropped' ELSE 'healed' END AS fate
FROM rowmend_lines AS lines
LEFT JOIN rowmend_odd AS odd ON lines.line_number = odd.line_number
LEFT JOIN (
    SELECT DISTINCT line_number + column1 AS line_number
    FROM rowmend_odd CROSS JOIN (VALUES (-1), (0), (1)) AS beside
    WHERE region IN (SELECT region FROM rowmend_doubts)
) AS held ON lines.line_number = held.line_number;

CREATE TEMPORARY TABLE rowmend_healed AS
SELECT line_number, cut, 0 AS joined FROM rowmend_fates WHERE fate = 'clean'
UNION ALL
SELECT line_number, cut, 1 AS joined FROM rowmend_joined WHERE region NOT IN (SELECT region FROM rowmend_doubts);
