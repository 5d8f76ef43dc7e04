package ruletest

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"
)

type junitSuites struct {
	XMLName  xml.Name      `xml:"testsuites"`
	Tests    int           `xml:"tests,attr"`
	Failures int           `xml:"failures,attr"`
	Suites   []*junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name      string        `xml:"name,attr"`
	Classname string        `xml:"classname,attr"`
	File      string        `xml:"file,attr,omitempty"`
	Line      int           `xml:"line,attr,omitempty"`
	Failure   *junitFailure `xml:"failure"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Details string `xml:",chardata"`
}

// WriteJUnit writes a suite for each file. When coverage is required it is a
// test too, so that the report fails whenever the run does.
func (r *Report) WriteJUnit(w io.Writer, requireCoverage bool) error {
	var all junitSuites
	for _, t := range r.Tests {
		all.add(junitCase{Name: t.Name, Classname: t.File, File: t.File, Line: t.Line, Failure: failureOf(t.Failures)})
	}
	if requireCoverage {
		all.add(junitCase{Name: "every expression is seen both true and false", Classname: "coverage", Failure: failureOf(r.Uncovered)})
	}
	data, err := xml.MarshalIndent(all, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, data)
	return err
}

func (all *junitSuites) add(c junitCase) {
	if len(all.Suites) == 0 || all.Suites[len(all.Suites)-1].Name != c.Classname {
		all.Suites = append(all.Suites, &junitSuite{Name: c.Classname})
	}
	suite := all.Suites[len(all.Suites)-1]
	suite.Cases = append(suite.Cases, c)
	suite.Tests++
	all.Tests++
	if c.Failure != nil {
		suite.Failures++
		all.Failures++
	}
}

func failureOf[T fmt.Stringer](problems []T) *junitFailure {
	if len(problems) == 0 {
		return nil
	}
	lines := make([]string, len(problems))
	for i, p := range problems {
		lines[i] = p.String()
	}
	return &junitFailure{Message: strings.Join(strings.Fields(lines[0]), " "), Details: strings.Join(lines, "\n")}
}
