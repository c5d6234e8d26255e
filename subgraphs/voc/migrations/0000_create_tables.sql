CREATE TABLE "voc"."report_figures" (
	"report_id" text PRIMARY KEY NOT NULL,
	"organization_id" text NOT NULL,
	"program_id" text NOT NULL,
	"status" text NOT NULL,
	"acceptance" text NOT NULL,
	"severity" text,
	"submitted_at" timestamp (3) with time zone,
	"cost" bigint,
	"currency" text
);
--> statement-breakpoint
CREATE INDEX "report_figures_organization_id_program_id_index" ON "voc"."report_figures" USING btree ("organization_id","program_id");