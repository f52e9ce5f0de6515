{USE_SCHEMA}

-- What Rowmend's role needs on objects that another role owns. Run this as a role that may grant them.
GRANT USAGE ON DATABASE {DATABASE} TO ROLE {ROLE};
GRANT USAGE, CREATE TABLE ON SCHEMA {SCHEMA} TO ROLE {ROLE};
GRANT USAGE ON WAREHOUSE {OWN_WAREHOUSE} TO ROLE {ROLE};
GRANT USAGE ON FILE FORMAT {FORMAT} TO ROLE {ROLE};
GRANT SELECT, INSERT, DELETE ON TABLE {TABLE} TO ROLE {ROLE};
{OTHER_GRANTS}

-- Calls by REST run under the user's default role, whatever ROLE= says in the connection string.
-- ALTER USER {USER} SET DEFAULT_ROLE = {ROLE};

-- The role that owns the tasks needs this before they can run. Grant it as ACCOUNTADMIN.
-- GRANT {TASK_PRIVILEGES} ON ACCOUNT TO ROLE <the tasks' owner>;
