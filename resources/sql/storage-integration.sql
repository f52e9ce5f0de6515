-- Snowflake reaches the bucket through an AWS role, so no key is stored anywhere. Run this as ACCOUNTADMIN.
-- Before it, create the role in AWS with iam-permission-policy.json.
-- Never replace the integration: it would get a new external id, and its stages would lose their link.
CREATE STORAGE INTEGRATION IF NOT EXISTS {STORAGE}
    TYPE = EXTERNAL_STAGE
    ENABLED = TRUE
    STORAGE_PROVIDER = 'S3'
    STORAGE_AWS_ROLE_ARN = {ROLE_ARN}
    STORAGE_ALLOWED_LOCATIONS = ({LOCATIONS});

-- Put STORAGE_AWS_IAM_USER_ARN and STORAGE_AWS_EXTERNAL_ID from this into iam-trust-policy.json, and make that
-- the role's trust policy. Then grant USAGE on the integration to the role that runs the other scripts.
DESCRIBE INTEGRATION {STORAGE};
