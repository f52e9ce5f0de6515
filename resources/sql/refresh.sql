DECLARE
    trouble VARCHAR;
BEGIN
    ALTER STAGE {INBOX} REFRESH;
EXCEPTION WHEN OTHER THEN
    trouble := 'Stage ' || {INBOX_TEXT} || ' could not be refreshed, so no file was healed: ' || SQLERRM;
    CALL SYSTEM$SEND_EMAIL({MAIL_TO}, 'Rowmend: an inbox cannot be read', :trouble);
    RAISE;
END;
