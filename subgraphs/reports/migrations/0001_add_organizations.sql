CREATE TABLE "reports"."admin_readings" (
	"credential_id" text NOT NULL,
	"report_id" text NOT NULL,
	"read_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "admin_readings_credential_id_report_id_pk" PRIMARY KEY("credential_id","report_id")
);
--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "closed_at" timestamp (3) with time zone;