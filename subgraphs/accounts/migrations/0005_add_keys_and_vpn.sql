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
ALTER TABLE "accounts"."api_keys" ADD COLUMN "name_key" text GENERATED ALWAYS AS (lower(name)) STORED NOT NULL;--> statement-breakpoint
ALTER TABLE "accounts"."vpn_configurations" ADD CONSTRAINT "vpn_configurations_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "vpn_configurations_user_id_index" ON "accounts"."vpn_configurations" USING btree ("user_id");