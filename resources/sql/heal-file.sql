DECLARE
    this_run VARCHAR DEFAULT uuid_string();
    staged_time VARCHAR DEFAULT to_varchar(sysdate(), 'YYYY-MM-DD"T"HH24:MI:SS.FF3"Z"');
    staged_name VARCHAR;
    content VARCHAR;
    former_content VARCHAR;
    version_seen BIGINT;
    delivery VARCHAR;
    landing VARCHAR;
    raw_lines BIGINT;
    records_out BIGINT;
    held_lines BIGINT;
    outcome VARCHAR;
    trouble VARCHAR;
BEGIN
staged_name := (SELECT regexp_replace(:staged_path, '.*/', ''));
former_content := (SELECT 'staged:' || nullif(:staged_checksum, '') || ':' || :staged_bytes);
delivery := (SELECT substr(replace(:this_run, '-', ''), 1, 20));

{LANDING_TABLE};
landing := (SELECT {LANDING_START}
    || replace(replace(:staged_path, '\\', '\\\\'), '''', '''''') || {LANDING_END});
EXECUTE IMMEDIATE :landing;
content := ({FINGERPRINT});

{HEALING};
raw_lines := (SELECT count(*) FROM rowmend_raw);
records_out := (SELECT count(*) FROM rowmend_healed);
held_lines := (SELECT count(*) FROM rowmend_fates WHERE fate = 'to_review');

-- The row changes only if no load has committed since it was read, so what is read next is current.
LOOP
version_seen := (SELECT lock_version FROM {LOCKS});
BEGIN TRANSACTION;
{LOCK} WHERE lock_version = :version_seen;
IF (SQLROWCOUNT > 0 OR version_seen IS NULL) THEN BREAK; END IF; ROLLBACK; END LOOP;
outcome := (SELECT CASE
    WHEN :version_seen IS NULL THEN 'failed'
    WHEN EXISTS (SELECT 1 FROM {DELIVERIES} WHERE table_name = {TABLE_NAME} AND withdrawn_at IS NULL AND fingerprint IN (:content, :former_content))
        THEN 'already_delivered'
    WHEN {HEADER_DIFFERS} THEN 'failed'
    WHEN {TOO_BROKEN} THEN 'too_broken'
    WHEN EXISTS (SELECT 1 FROM {DELIVERIES} WHERE table_name = {TABLE_NAME} AND withdrawn_at IS NULL AND source_file = :staged_name)
        THEN {RESENT}
    ELSE 'loaded' END);
trouble := (SELECT CASE
    WHEN :version_seen IS NULL THEN 'The lock table _rowmend_locks must have exactly one row. Drop it, and run the setup again.'
    WHEN :outcome = 'failed' THEN 'Its header is not that of the recipe. Open it in Rowmend to see how it differs.'
    WHEN :outcome = 'too_broken' THEN 'It is over the error limit, and nothing was loaded. Open it in Rowmend.'
    WHEN :outcome = 'waiting' THEN 'The table has had other content under this name. Choose with rowmend restage --in-warehouse --resent.'
    WHEN :outcome = 'loaded' AND :held_lines > 0 THEN 'Some lines are held back. Review them on the Tables page of Rowmend.'
    END);

INSERT INTO {TABLE} ({COLUMNS})
SELECT {VALUES}
FROM rowmend_healed WHERE :outcome = 'loaded';

INSERT INTO {REJECTS} (reject_id, table_name, delivery_id, source_file, source_line, error_code, error_text, record_text, settings, raw_line, rejected_at)
SELECT :delivery || '-' || line_number, {TABLE_NAME}, :delivery, :staged_name, line_number, iff(is_total = 1, 'total', 'to_review'),
    iff(is_total = 1, 'SQL takes this line for a total', 'SQL is not sure of this line, or of one beside it'), line_text, {SETTINGS}, 1, :staged_time
FROM rowmend_fates WHERE fate = 'to_review' AND :outcome = 'loaded';

INSERT INTO {DELIVERIES} (delivery_id, format, table_name, source_file, fingerprint, text_bytes, byte_ranges, readings, records, rejected, held, has_provenance, staged_at, run_id)
SELECT :delivery, 1, {TABLE_NAME}, :staged_name, :content, :staged_bytes, '0-' || :staged_bytes, 'sql', :records_out, 0, :held_lines, {HAS_PROVENANCE}, :staged_time, :this_run
WHERE :outcome = 'loaded';

INSERT INTO {AUDIT} (run_id, run_time, file_name, fingerprint, table_name, recipe, delivery_id, approved_by, status, error_text,
    raw_count, healed_count, repaired_count, to_review_count, sent_count, loaded_count, already_delivered_count, line_counts)
SELECT :this_run, sysdate(), :staged_name, :content, {TABLE_TEXT}, {RECIPE_TEXT}, iff(:outcome = 'loaded', :delivery, NULL), current_user(), :outcome, :trouble,
    :raw_lines, :records_out, (SELECT count(*) FROM rowmend_healed WHERE joined = 1), :held_lines,
    iff(:outcome = 'loaded', :records_out, 0), iff(:outcome = 'loaded', :records_out, 0), iff(:outcome = 'already_delivered', :records_out, 0),
    (SELECT chr(123) || listagg('"' || fate || '":' || lines, ',') WITHIN GROUP (ORDER BY lines) || chr(125)
        FROM (SELECT fate, count(*) AS lines FROM rowmend_fates GROUP BY fate) AS fates);
COMMIT;

trouble := (SELECT :staged_path || ': raw lines ' || :raw_lines || ', records ' || :records_out || ', lines held back ' || :held_lines || '. ' || :trouble);
RETURN trouble;
EXCEPTION WHEN OTHER THEN
    -- The message may quote a value, and this goes to the shared log and into a mail.
    trouble := 'Snowflake error ' || SQLCODE || ', SQLSTATE ' || SQLSTATE || '.';
    ROLLBACK;
    INSERT INTO {AUDIT} (run_id, run_time, file_name, table_name, recipe, approved_by, status, error_text)
    SELECT :this_run, sysdate(), :staged_name, {TABLE_TEXT}, {RECIPE_TEXT}, current_user(), 'failed', :trouble;
    RETURN staged_path || ' was not loaded: ' || trouble || ' Run rowmend restage --in-warehouse on it to see the cause.';
END;
