CREATE TABLE "reports"."receipt_keys" (
	"generation" integer PRIMARY KEY NOT NULL,
	"id" text NOT NULL,
	"public_key" text NOT NULL,
	"sealed_private_key" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "receipt_keys_id_unique" UNIQUE("id")
);
--> statement-breakpoint
CREATE TABLE "reports"."receipts" (
	"report_id" text PRIMARY KEY NOT NULL,
	"signed" text NOT NULL,
	"signed_as_original" text NOT NULL,
	"content" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "reports"."attachments" ADD COLUMN "sha256" text;--> statement-breakpoint
ALTER TABLE "reports"."receipts" ADD CONSTRAINT "receipts_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;