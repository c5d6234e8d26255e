CREATE TABLE "accounts"."abuse_reports" (
	"id" text PRIMARY KEY NOT NULL,
	"researcher_id" text NOT NULL,
	"reporter_id" text NOT NULL,
	"reason" text NOT NULL,
	"status" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"closer_id" text,
	"closed_at" timestamp (3) with time zone,
	"note" text
);
--> statement-breakpoint
CREATE TABLE "accounts"."api_keys" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"name" text NOT NULL,
	"name_key" text GENERATED ALWAYS AS (lower(name)) STORED NOT NULL,
	"redirect_url" text,
	"scopes" text[] NOT NULL,
	"token_hash" text NOT NULL,
	"token_end" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone,
	"last_used_at" timestamp (3) with time zone,
	CONSTRAINT "api_keys_tokenHash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "accounts"."avatars" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"file_key" text NOT NULL,
	"size" integer NOT NULL,
	CONSTRAINT "avatars_userId_unique" UNIQUE("user_id")
);
--> statement-breakpoint
CREATE TABLE "accounts"."flag_settings" (
	"key" text PRIMARY KEY NOT NULL,
	"state" text NOT NULL,
	"user_ids" text[] NOT NULL,
	"organization_names" text[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "accounts"."links" (
	"id" text PRIMARY KEY NOT NULL,
	"purpose" text NOT NULL,
	"email" text,
	"locale" text NOT NULL,
	"user_id" text,
	"details" text NOT NULL,
	"token_hash" text,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "links_tokenHash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "accounts"."platform_settings" (
	"id" text PRIMARY KEY NOT NULL,
	"is_researcher_sign_up_open" boolean NOT NULL,
	"is_organization_sign_up_open" boolean NOT NULL,
	"two_factor_mandatory_from" timestamp (3) with time zone,
	"vpn_configurations_per_researcher" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "accounts"."profiles" (
	"id" text PRIMARY KEY NOT NULL,
	"is_public" boolean NOT NULL,
	"date_of_birth" text,
	"nationality" text,
	"country" text,
	"biography" text NOT NULL,
	"job" text NOT NULL,
	"hobbies" text NOT NULL,
	"quote" text NOT NULL,
	"core_skills" jsonb NOT NULL,
	"other_skills" jsonb NOT NULL,
	"languages" jsonb NOT NULL,
	"twitter" text NOT NULL,
	"linkedin" text NOT NULL,
	"github" text NOT NULL,
	"blog" text NOT NULL,
	"unavailable_start_at" timestamp (3) with time zone,
	"unavailable_end_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "accounts"."strike_force_requests" (
	"id" text PRIMARY KEY NOT NULL,
	"status" text NOT NULL,
	"requested_at" timestamp (3) with time zone NOT NULL,
	"decided_at" timestamp (3) with time zone,
	"reason" text
);
--> statement-breakpoint
DROP TABLE "accounts"."sign_in_failures";--> statement-breakpoint
CREATE TABLE "accounts"."tallies" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "accounts"."legal_documents" (
	"id" text PRIMARY KEY NOT NULL,
	"english_name" text NOT NULL,
	"french_name" text,
	"audience" text NOT NULL,
	"current_version_id" text
);
--> statement-breakpoint
CREATE TABLE "accounts"."terms_acceptances" (
	"user_id" text NOT NULL,
	"version_id" text NOT NULL,
	"accepted_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "terms_acceptances_user_id_version_id_pk" PRIMARY KEY("user_id","version_id")
);
--> statement-breakpoint
CREATE TABLE "accounts"."terms_versions" (
	"id" text PRIMARY KEY NOT NULL,
	"document_id" text NOT NULL,
	"reference" text NOT NULL,
	"english_text" text NOT NULL,
	"french_text" text,
	"published_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "terms_versions_documentId_reference_unique" UNIQUE("document_id","reference")
);
--> statement-breakpoint
CREATE TABLE "accounts"."backup_codes" (
	"user_id" text NOT NULL,
	"fingerprint" text NOT NULL,
	CONSTRAINT "backup_codes_user_id_fingerprint_pk" PRIMARY KEY("user_id","fingerprint")
);
--> statement-breakpoint
CREATE TABLE "accounts"."second_factors" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"is_enabled" boolean NOT NULL,
	"method" text NOT NULL,
	"secret" text NOT NULL,
	"last_step" bigint DEFAULT 0 NOT NULL,
	"sent_code" text,
	"sent_code_expires_at" timestamp (3) with time zone,
	CONSTRAINT "second_factors_userId_isEnabled_unique" UNIQUE("user_id","is_enabled")
);
--> statement-breakpoint
CREATE TABLE "accounts"."vpn_authority" (
	"id" text PRIMARY KEY DEFAULT 'vpn' NOT NULL,
	"certificate" text NOT NULL,
	"sealed_key" text NOT NULL,
	"sealed_tls_crypt_key" text NOT NULL,
	"server_certificate_expires_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "accounts"."vpn_configurations" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text,
	"label" text NOT NULL,
	"serial_number" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"revoked_at" timestamp (3) with time zone,
	CONSTRAINT "vpn_configurations_serialNumber_unique" UNIQUE("serial_number")
);
--> statement-breakpoint
CREATE TABLE "accounts"."vpn_revocation_list" (
	"id" text PRIMARY KEY DEFAULT 'vpn' NOT NULL,
	"number" integer NOT NULL,
	"entries_digest" text NOT NULL,
	"pem" text NOT NULL,
	"signed_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "accounts"."vpn_server" (
	"id" text PRIMARY KEY DEFAULT 'vpn' NOT NULL,
	"host" text NOT NULL,
	"port" integer NOT NULL,
	"protocol" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "accounts"."users" ALTER COLUMN "password_hash" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "accounts"."sessions" ADD COLUMN "address" text;--> statement-breakpoint
ALTER TABLE "accounts"."sessions" ADD COLUMN "user_agent" text;--> statement-breakpoint
ALTER TABLE "accounts"."sessions" ADD COLUMN "last_seen_at" timestamp (3) with time zone;--> statement-breakpoint
UPDATE "accounts"."sessions" SET "last_seen_at" = "created_at";--> statement-breakpoint
ALTER TABLE "accounts"."sessions" ALTER COLUMN "last_seen_at" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "first_name" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "last_name" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "locale" text;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "issuer" text;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "subject" text;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "last_sign_in_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "is_first_login" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "suspended_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "suspension_reason" text;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "deletion_due_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "deleted_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "accounts"."abuse_reports" ADD CONSTRAINT "abuse_reports_researcher_id_users_id_fk" FOREIGN KEY ("researcher_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."abuse_reports" ADD CONSTRAINT "abuse_reports_reporter_id_users_id_fk" FOREIGN KEY ("reporter_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."abuse_reports" ADD CONSTRAINT "abuse_reports_closer_id_users_id_fk" FOREIGN KEY ("closer_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."api_keys" ADD CONSTRAINT "api_keys_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."avatars" ADD CONSTRAINT "avatars_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."links" ADD CONSTRAINT "links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."profiles" ADD CONSTRAINT "profiles_id_users_id_fk" FOREIGN KEY ("id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."strike_force_requests" ADD CONSTRAINT "strike_force_requests_id_users_id_fk" FOREIGN KEY ("id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."terms_acceptances" ADD CONSTRAINT "terms_acceptances_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."terms_acceptances" ADD CONSTRAINT "terms_acceptances_version_id_terms_versions_id_fk" FOREIGN KEY ("version_id") REFERENCES "accounts"."terms_versions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."terms_versions" ADD CONSTRAINT "terms_versions_document_id_legal_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "accounts"."legal_documents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."backup_codes" ADD CONSTRAINT "backup_codes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."second_factors" ADD CONSTRAINT "second_factors_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."vpn_configurations" ADD CONSTRAINT "vpn_configurations_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "abuse_reports_reporter_id_researcher_id_index" ON "accounts"."abuse_reports" USING btree ("reporter_id","researcher_id") WHERE status = 'OPEN';--> statement-breakpoint
CREATE INDEX "abuse_reports_status_created_at_id_index" ON "accounts"."abuse_reports" USING btree ("status","created_at","id");--> statement-breakpoint
CREATE INDEX "api_keys_user_id_index" ON "accounts"."api_keys" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "links_user_id_index" ON "accounts"."links" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "strike_force_requests_status_requested_at_id_index" ON "accounts"."strike_force_requests" USING btree ("status","requested_at","id");--> statement-breakpoint
CREATE INDEX "tallies_expires_at_index" ON "accounts"."tallies" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "terms_acceptances_version_id_index" ON "accounts"."terms_acceptances" USING btree ("version_id");--> statement-breakpoint
CREATE INDEX "vpn_configurations_user_id_index" ON "accounts"."vpn_configurations" USING btree ("user_id");--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD CONSTRAINT "users_issuer_subject_unique" UNIQUE("issuer","subject");