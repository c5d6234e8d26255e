CREATE TABLE "accounts"."api_keys" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"name" text NOT NULL,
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
CREATE TABLE "accounts"."platform_settings" (
	"id" text PRIMARY KEY NOT NULL,
	"is_researcher_sign_up_open" boolean NOT NULL,
	"is_organization_sign_up_open" boolean NOT NULL,
	"two_factor_mandatory_from" timestamp (3) with time zone,
	"vpn_configurations_per_researcher" integer NOT NULL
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
ALTER TABLE "accounts"."users" ALTER COLUMN "password_hash" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "accounts"."sessions" ADD COLUMN "address" text;--> statement-breakpoint
ALTER TABLE "accounts"."sessions" ADD COLUMN "user_agent" text;--> statement-breakpoint
ALTER TABLE "accounts"."sessions" ADD COLUMN "last_seen_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "first_name" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "last_name" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "previous_email" text;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "locale" text;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "issuer" text;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "subject" text;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "last_sign_in_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "is_first_login" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "suspended_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "suspension_reason" text;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "deletion_due_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD COLUMN "deleted_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "accounts"."api_keys" ADD CONSTRAINT "api_keys_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."backup_codes" ADD CONSTRAINT "backup_codes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."second_factors" ADD CONSTRAINT "second_factors_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "api_keys_user_id_index" ON "accounts"."api_keys" USING btree ("user_id");--> statement-breakpoint
ALTER TABLE "accounts"."users" ADD CONSTRAINT "users_issuer_subject_unique" UNIQUE("issuer","subject");