CREATE TABLE "reports"."passages" (
	"report_id" text NOT NULL,
	"field" text NOT NULL,
	"source_id" text NOT NULL,
	"text" text NOT NULL,
	"words" "tsvector" NOT NULL,
	CONSTRAINT "passages_report_id_field_source_id_pk" PRIMARY KEY("report_id","field","source_id")
);
--> statement-breakpoint
ALTER TABLE "reports"."passages" ADD CONSTRAINT "passages_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "passages_words_index" ON "reports"."passages" USING gin ("words");