CREATE TABLE "reports"."imports" (
	"id" text PRIMARY KEY NOT NULL,
	"program_id" text NOT NULL,
	"organization_id" text NOT NULL,
	"creator_id" text,
	"file_name" text NOT NULL,
	"file_key" text,
	"status" text NOT NULL,
	"options" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"preview" jsonb,
	"rows_done" integer DEFAULT 0 NOT NULL,
	"imported_count" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reports"."origins" (
	"report_id" text PRIMARY KEY NOT NULL,
	"import_id" text NOT NULL,
	"key" text NOT NULL,
	"reference" text,
	"author_name" text,
	"duplicate_of" text,
	"other_values" jsonb NOT NULL,
	CONSTRAINT "origins_key_importId_unique" UNIQUE("key","import_id")
);
--> statement-breakpoint
ALTER TABLE "reports"."reports" ALTER COLUMN "author_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "import_id" text;--> statement-breakpoint
ALTER TABLE "reports"."origins" ADD CONSTRAINT "origins_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."origins" ADD CONSTRAINT "origins_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "reports"."imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "imports_program_id_created_at_index" ON "reports"."imports" USING btree ("program_id","created_at");--> statement-breakpoint
CREATE INDEX "imports_status_index" ON "reports"."imports" USING btree ("status");--> statement-breakpoint
CREATE INDEX "origins_import_id_reference_index" ON "reports"."origins" USING btree ("import_id","reference");--> statement-breakpoint
CREATE INDEX "reports_import_id_id_index" ON "reports"."reports" USING btree ("import_id","id") WHERE "reports"."reports"."import_id" is not null;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD CONSTRAINT "author_or_import" CHECK ((author_id is null) <> (import_id is null));